"""Pictures in black, white and red. Nothing here imports the rest of the project."""
