"""The address, the connection, settings, messages and Bring back."""
