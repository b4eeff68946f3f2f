"""The optional second stage of `web`: a sentence encoder that revises uncertain pages."""
