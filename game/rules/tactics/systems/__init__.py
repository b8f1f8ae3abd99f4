"""The board's six systems, which every rule set shares. Each is an esper processor, in a file of its own.

    file       owns                        reacts to                    adds to a roll
    position   Position, Facing, Mounted   moved, harmed, after_action
    movement   PaceSpent, Running          turn_end                     running
    reach                                  left_reach                   Gang Up or flanking
    ranges                                                              the range band
    cover      Doors, Scenery                                           cover, poor light
    templates                                                           autofire, and a miss's deviation

Only a system's own file writes the components that it owns, and only while an event is being applied.
Walking raises `left_reach`, `entered_reach` and `moved`. A roll or a preview gets its modifiers by putting
one of the `contexts` to every system. A rule set builds the six with its own numbers, in its `board.py`.
"""
