from game.scenes.app import Screen


class Workshop(Screen):
    pass
