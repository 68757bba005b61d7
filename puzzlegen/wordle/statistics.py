"""A player's record over many games."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Statistics:
    """`distribution` counts the wins in one guess, in two, and so on."""

    played: int = 0
    current_streak: int = 0
    longest_streak: int = 0
    distribution: tuple[int, ...] = ()

    @property
    def wins(self) -> int:
        return sum(self.distribution)

    @property
    def percent_won(self) -> int:
        """To the nearest whole number, with halves rounded up."""
        return (200 * self.wins + self.played) // (2 * self.played) if self.played else 0

    def after(self, won_in: int | None) -> "Statistics":
        """The record with one more game: won in so many guesses, or lost."""
        if won_in is None:
            return Statistics(self.played + 1, 0, self.longest_streak, self.distribution)
        counts = [*self.distribution, *[0] * (won_in - len(self.distribution))]
        counts[won_in - 1] += 1
        streak = self.current_streak + 1
        return Statistics(self.played + 1, streak, max(streak, self.longest_streak), tuple(counts))
