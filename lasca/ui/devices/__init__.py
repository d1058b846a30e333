"""Linking and unlinking devices, and showing whether they are up to date."""
