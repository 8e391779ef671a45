"""What people see: a view as text, buttons and pictures. One folder a game."""
