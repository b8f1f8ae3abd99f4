"""The computer's levels of play."""
