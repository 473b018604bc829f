from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.calls import AccountCall
from club.accounts.models import Club
from club.api.schema import answer, documented
from club.classes.selectors import class_run_by, classes_of
from club.games.playable import Json
from club.server import lanes
from club.server.serving import served

from .. import gate
from ..calls import TeachersCall
from ..models import Homework, PuzzleSet
from . import giving, grid, selectors, sets, shapes, teaching

A_SET = answer(shapes.WholeSet)
SOME_HOMEWORK = answer(shapes.WholeHomework)
GONE = {200: answer(shapes.Gone)}
MOST_LISTED = 200


def _set(found: PuzzleSet, size: int) -> Json:
    return {
        "id": found.id,
        "name": found.name,
        "owner": found.owner.username,
        "own_mistakes": bool(found.own_mistakes),
        "size": found.own_mistakes or size,
    }


def _homework(found: Homework, club: Club) -> Json:
    return {
        "id": found.id,
        "name": found.puzzle_set.name,
        "set": found.puzzle_set_id,
        "class": {"id": found.school_class.id, "name": found.school_class.name},
        "due": found.due,
        "time_zone": club.time_zone,
    }


def _whole_homework(found: Homework, rows: list[grid.Row]) -> Json:
    def told(cell: grid.Cell) -> Json:
        return cell._asdict() | {"puzzle": cell.puzzle.pk, "wrong": [*map(str.split, cell.wrong)]}

    pupils = [{"name": pupil.username, "cells": [*map(told, cells)]} for pupil, cells in rows]
    return _homework(found, Club.get()) | {"pupils": pupils}


class SetCall(TeachersCall):
    def show(self, found: PuzzleSet, status: int = 200) -> Response:
        puzzles = [gate.question(puzzle, self.user) for puzzle in selectors.puzzles_in(found)]
        return Response(_set(found, len(puzzles)) | {"puzzles": puzzles}, status)


class Sets(SetCall):
    @served(lanes.PAGES)
    @documented("puzzle_sets", "A teacher's sets, newest first", {200: answer(shapes.PuzzleSets)})
    def get(self, request: Request) -> Response:
        found = selectors.sets_of(self.user)[: sets.MOST_SETS]
        return Response({"results": [_set(each, vars(each)["size"]) for each in found]})

    @served(lanes.PAGES)
    @documented("create_puzzle_set", "Make a set", {201: A_SET}, sends=shapes.NewSet)
    def post(self, request: Request) -> Response:
        """By theme and difficulty, it has fewer than `size` if there are no more."""
        sent = self.sent(shapes.NewSet)
        return self.show(sets.create(self.user, for_class=sent.pop("class", ""), **sent), 201)


class OneSet(SetCall):
    @served(lanes.PAGES)
    @documented("puzzle_set", "A set and its puzzles", {200: A_SET})
    def get(self, request: Request, set_id: str) -> Response:
        return self.show(selectors.set_to_read(self.user, set_id))


class EditSet(SetCall):
    @served(lanes.PAGES)
    @documented("edit_puzzle_set", "Change a set", {200: A_SET}, sends=shapes.SetEdit)
    def post(self, request: Request, set_id: str) -> Response:
        """Once a class has it, only its name can change."""
        return self.show(sets.edit(set_id, self.user, **self.sent(shapes.SetEdit)))


class DeleteSet(SetCall):
    @served(lanes.PAGES)
    @documented("delete_puzzle_set", "Delete a set that no class has", GONE)
    def post(self, request: Request, set_id: str) -> Response:
        sets.delete(set_id, self.user)
        return Response({"id": set_id})


class AllHomework(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "list_homework",
        "The homework of the caller's classes, the latest due first",
        {200: answer(shapes.HomeworkList)},
    )
    def get(self, request: Request) -> Response:
        own = selectors.all_homework().filter(school_class__in=classes_of(self.user))
        found, club = own.reverse()[:MOST_LISTED], Club.get()
        return Response({"results": [_homework(each, club) for each in found]})

    @served(lanes.PAGES)
    @documented(
        "give_homework", "Give a set to a class", {201: SOME_HOMEWORK}, sends=shapes.NewHomework
    )
    def post(self, request: Request) -> Response:
        """Giving it to the same class again moves its day."""
        sent = self.sent(shapes.NewHomework)
        homework = giving.give(self.user, sent["set"], sent["class"], sent["due"])
        return Response(_whole_homework(homework, grid.rows_of(homework)), 201)


class OneHomework(AccountCall):
    @served(lanes.PAGES)
    @documented("homework", "Homework, with its grid of results", {200: SOME_HOMEWORK})
    def get(self, request: Request, homework_id: str) -> Response:
        homework, runs = selectors.find_homework(self.user, homework_id)
        rows = grid.rows_of(homework, None if runs else [self.user])
        return Response(_whole_homework(homework, rows))


class Withdraw(AccountCall):
    @served(lanes.PAGES)
    @documented("withdraw_homework", "Take homework back", GONE)
    def post(self, request: Request, homework_id: str) -> Response:
        return Response({"id": giving.withdraw(homework_id, self.user).id})


class ClassProgress(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "class_progress",
        "What to teach a class next, and how far each pupil has come",
        {200: answer(shapes.ClassProgress)},
    )
    def get(self, request: Request, class_id: str) -> Response:
        school_class = class_run_by(self.user, class_id)
        pupils = [
            {"name": pupil.username, "rating": rating, "tried": tried, "solved": solved}
            | {"first_steps": path.done}
            for pupil, rating, tried, solved, path in teaching.learners_of(school_class)
        ]
        gaps = [gap._asdict() for gap in teaching.gaps_of(school_class)]
        return Response({"to_teach": gaps, "pupils": pupils})
