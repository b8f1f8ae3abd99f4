"""The search behind the levels `normal` and `hard`, for any rule set."""
