// Package control carries commands to a running server, over a socket in its data folder. The socket is in a folder
// that only its owner can enter, since not every system heeds the mode of a socket itself.
//
// A connection is one Request and one Reply, as JSON.
package control

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	folderName, socketName = "admin", "socket"
	// maxPath is what every system allows a socket.
	maxPath    = 100
	maxRequest = 4 << 20
	sendWithin = 5 * time.Second
)

// Request is a command.
type Request struct {
	Line   string `json:"line"`
	User   string `json:"user,omitempty"`   // for the log
	Folder string `json:"folder,omitempty"` // that a path in it is relative to
	Config *File  `json:"config,omitempty"` // for reconfigure
}

// File is one that the server itself may not be able to read.
type File struct {
	Path string `json:"path"` // absolute
	Text []byte `json:"text"`
}

// Reply is its answer.
type Reply struct {
	Lines []string `json:"lines"`
	Error string   `json:"error,omitempty"`
}

// atSocket calls a function with the socket's path, which if that is too long leads through a link.
func atSocket[T any](dataDir string, use func(path string) (T, error)) (none T, _ error) {
	folder, err := filepath.Abs(filepath.Join(dataDir, folderName))
	if path := filepath.Join(folder, socketName); err != nil || len(path) <= maxPath {
		return use(path)
	}
	short, err := os.MkdirTemp("", "")
	if err != nil {
		return none, err
	}
	defer os.RemoveAll(short)
	if err := os.Symlink(folder, filepath.Join(short, "a")); err != nil {
		return none, err
	}
	return use(filepath.Join(short, "a", socketName))
}

// Listen is for the server that has locked the data folder. It clears what an earlier one has left.
func Listen(dataDir string) (net.Listener, error) {
	folder := filepath.Join(dataDir, folderName)
	_ = os.Remove(filepath.Join(folder, socketName)) // if it stays, listening fails
	if err := errors.Join(os.MkdirAll(folder, 0o700), os.Chmod(folder, 0o700)); err != nil {
		return nil, err
	}
	return atSocket(dataDir, func(path string) (net.Listener, error) { return net.Listen("unix", path) })
}

// Serve answers requests. It returns once the listener is closed, and the last has been answered.
func Serve(listener net.Listener, run func(Request) Reply) {
	var answering sync.WaitGroup
	defer answering.Wait()
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // the process may be out of files for a moment
			time.Sleep(time.Second)
			continue
		}
		answering.Go(func() { answer(conn, run) })
	}
}

// answer has nobody to tell of a connection that fails.
func answer(conn net.Conn, run func(Request) Reply) {
	defer conn.Close()
	var request Request
	_ = conn.SetDeadline(time.Now().Add(sendWithin))
	if json.NewDecoder(io.LimitReader(conn, maxRequest)).Decode(&request) != nil {
		return
	}
	reply := run(request)
	_ = conn.SetDeadline(time.Now().Add(sendWithin))
	_ = json.NewEncoder(conn).Encode(reply)
}

// ErrNoServer is in the error of a Send to a data folder that none has.
var ErrNoServer = errors.New("no server is running")

// Send waits for the server that has a data folder to carry out a request.
func Send(dataDir string, request Request) (reply Reply, _ error) {
	conn, err := atSocket(dataDir, func(path string) (net.Conn, error) { return net.Dial("unix", path) })
	switch {
	case errors.Is(err, fs.ErrPermission):
		return reply, fmt.Errorf("only the owner of %s may command its server: run this as that user, or as root", dataDir)
	case err != nil:
		return reply, fmt.Errorf("%w with the data folder %s: name its own with --data", ErrNoServer, dataDir)
	}
	defer conn.Close()
	if err = json.NewEncoder(conn).Encode(request); err == nil {
		err = json.NewDecoder(conn).Decode(&reply)
	}
	if err != nil {
		return reply, fmt.Errorf("the server did not answer: %w", err)
	}
	return reply, nil
}
