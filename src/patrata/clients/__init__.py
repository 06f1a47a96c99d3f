"""Talking to other hosts: web pages, browsers and language models."""
