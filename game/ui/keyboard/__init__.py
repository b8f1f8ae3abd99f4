"""Play without a mouse. The keys move the pointer, so whatever it can do or show, they can."""
