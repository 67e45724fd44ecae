class StorageError(Exception):
    """The database cannot be used just now. Nothing was saved, so the same call may be retried."""


class UnknownSchemaError(StorageError):
    """The database was last written by a later version, and has been left untouched."""
