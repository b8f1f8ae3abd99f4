"""Actions other than moving, attacking and casting."""
