"""The web app: pages, the private interview and the JSON API. Only this package imports Django."""
