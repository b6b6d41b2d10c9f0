"""The illustrations: cut paper with punched holes, made by code."""
