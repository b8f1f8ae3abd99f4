"""Moving, charging, and the attacks that they provoke."""
