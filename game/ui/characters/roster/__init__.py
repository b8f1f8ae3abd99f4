"""The Characters screen: the lists of characters and warbands, their sheets, import and export."""
