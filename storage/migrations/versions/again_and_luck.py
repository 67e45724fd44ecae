"""What /again and /luck need of each entry of the log."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("log", sa.Column("repeat", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("log", sa.Column("tallies", sa.JSON(none_as_null=True), nullable=True))
