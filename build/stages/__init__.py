"""The parts of choose_stages.py: the syllabus, and each game's puzzles with their measures."""
