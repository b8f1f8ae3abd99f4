"""Private. The screens: menu, scenario picker and battle."""
