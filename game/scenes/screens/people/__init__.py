"""The screens that choose and edit a person, and their tiles."""
