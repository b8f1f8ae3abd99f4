"""The tools on the rail beside the map."""
