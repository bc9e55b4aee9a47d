package storage

// A browser has no SQLite, so no DB opens there. It has a RecordDB.

func withRemedy(err error) error { return err }
