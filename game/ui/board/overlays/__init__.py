"""What is drawn over the map: fog, ranges, paths, templates and zones."""
