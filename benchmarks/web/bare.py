"""The baseline: a Reflex page with a grid of buttons and nothing else."""

import reflex as rx


class Grid(rx.State):
    marks: rx.Field[list[str]] = rx.field(default_factory=lambda: ["empty"] * 9)

    @rx.event
    def toggle(self, index: int) -> None:
        self.marks[index] = "X" if self.marks[index] == "empty" else "empty"


def square(mark: rx.Var[str], index: rx.Var[int]) -> rx.Component:
    return rx.el.button(
        mark,
        aria_label=f"Row 1, column {index + 1}: {mark}",
        disabled=~Grid.is_hydrated,
        on_click=Grid.toggle(index),
    )


app = rx.App()
app.add_page(lambda: rx.el.div(rx.foreach(Grid.marks, square)), route="/")
