"""The pictures of a war between its battles. They are made in the sprite worker."""
