package storage

// Database is what a Cache stands in front of. *DB is one, and documents these methods. *RecordDB is a browser's,
// and *Node that of a fleet.
type Database interface {
	Write(Batch) (WriteResult, error)
	Stores() ([]StoredEntry, error)
	Revision() (int64, error)
	Boards(count int) ([]Board, error)
	BestRuns(b Board, count int) ([]Run, error)
	Saves(owner string) ([]Save, error)
	Save(SaveKey) (Save, error)
	KeptFile(hash string) ([]byte, error)
	keepFiles(files map[string][]byte, budget int) error
}
