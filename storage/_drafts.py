"""Commands that were offered as someone typed, and may yet be posted."""

import secrets
from datetime import timedelta

from sqlmodel import Session, col, delete

from pifia.storage._models import Draft

_KEPT_FOR = timedelta(days=2)


class Drafts:
    def __init__(self, session: Session) -> None:
        self._session = session

    def add(self, draft: Draft) -> str:
        """Its id. Its author's old drafts are dropped, since most are never posted."""
        old = delete(Draft).filter_by(platform=draft.platform, person=draft.person)
        old = old.where(col(Draft.created_at) < draft.created_at - _KEPT_FOR)
        self._session.exec(old.execution_options(synchronize_session=False))
        draft.id = secrets.token_urlsafe(12)
        self._session.add(draft)
        return draft.id

    def get(self, draft_id: str) -> Draft | None:
        return self._session.get(Draft, draft_id)
