"""Reading and screening many people at once."""
