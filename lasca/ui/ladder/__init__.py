"""The computer's levels, as opponents to beat."""
