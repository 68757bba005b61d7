"""Reading her class list."""

from puzzlegen.context import Context
from puzzlegen.files import WORD_FILE_LIMIT
from puzzlegen.notices import Notice
from puzzlegen.options.levels import known_levels
from puzzlegen.publishing.names import UnclearColumnsError, read_class
from puzzlegen.web.messages import Json
from puzzlegen.web.tasks.form import Task, Upload


class ReadNames(Task):
    """The pupils, and the list's columns. If it is unclear which has the names, no pupils."""

    file: Upload
    columns: list[int] = []
    group_column: int | None = None

    def run(self, context: Context) -> Json:
        def notify(notice: str) -> None:
            if not (isinstance(notice, Notice) and notice.code == "names-read"):  # the table shows
                context.notify(notice)

        try:
            pupils, columns = read_class(
                self.file.source(WORD_FILE_LIMIT),
                lang=str(self.form.options.get("lang") or "") or None,
                name_columns=list(map(str, self.columns)),
                group_column=self.group_column,
                notify=notify,
            )
        except UnclearColumnsError as error:
            pupils, columns = [], list(error.columns)
        return {
            "pupils": [{"name": pupil.name, "group": pupil.group} for pupil in pupils],
            "groups": {group: level for group, level in known_levels(pupils).items() if level},
            "columns": [column._asdict() for column in columns],
        }
