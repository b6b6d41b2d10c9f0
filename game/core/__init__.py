"""What both games share: hands, the pile, turn order, seeded chance and the Rules protocol."""
