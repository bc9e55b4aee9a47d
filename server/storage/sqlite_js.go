package storage

import "errors"

// A browser has no SQLite, so no DB opens there. It has a RecordDB.

func withRemedy(err error) error { return err }

// CheckURL always fails.
func CheckURL(string) error { return errors.ErrUnsupported }
