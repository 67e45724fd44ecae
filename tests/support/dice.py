from collections import deque


class NextFaces:
    """The faces that a test loads, then 2s, which explode no die of either game."""

    def __init__(self):
        self.faces = deque()
        self.throws = 0

    def load(self, *faces):
        self.faces.extend(faces)

    def throw(self, sides):
        self.throws += 1
        return self.faces.popleft() if self.faces else min(2, sides)
