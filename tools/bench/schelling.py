# Schelling's model for Mesa, as schelling.lua has it for Terrarium.
# The benchmark puts a line before this file that sets SIDE, PEOPLE and STEPS.
import time

from mesa import Model
from mesa.discrete_space import CellAgent, OrthogonalMooreGrid

RADIUS, ALIKE_WANTED = 2, 8


class Person(CellAgent):
    def __init__(self, model: Model, group: int) -> None:
        super().__init__(model)
        self.group = group
        self.happy = False
        self.cell = model.grid.select_random_empty_cell()

    def decide(self) -> None:
        near = self.cell.get_neighborhood(radius=RADIUS).agents
        self.happy = sum(1 for other in near if other.group == self.group) >= ALIKE_WANTED
        if not self.happy:
            self.cell = self.model.grid.select_random_empty_cell()


class Town(Model):
    def __init__(self) -> None:
        super().__init__(rng=1)
        self.grid = OrthogonalMooreGrid((SIDE, SIDE), torus=False, capacity=1, random=self.random)
        for i in range(PEOPLE):
            Person(self, i % 2)


# Python's start and imports are left out of the time, in Mesa's favour.
started = time.process_time()
town = Town()
for _ in range(STEPS):
    town.agents.shuffle_do("decide")
happy = sum(person.happy for person in town.agents)
print("settled" if happy > 0.95 * PEOPLE else "restless", time.process_time() - started)
