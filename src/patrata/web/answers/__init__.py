"""Answers that are kept on the server, and the forms that ask for them."""
