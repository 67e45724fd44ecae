"""Each adapter carries messages between one platform and the engine. None of this is public."""
