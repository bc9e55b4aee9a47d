package install

// A place is an http:// or https:// link, or a path on this computer.

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/internal/release"
)

const (
	// stallAfter bounds a silence. A download may take any time, as long as it goes on.
	stallAfter   = 30 * time.Second
	maxRedirects = 10
)

func isLink(place string) bool {
	lower := strings.ToLower(place)
	return strings.HasPrefix(lower, "http://") || strings.HasPrefix(lower, "https://")
}

// shown returns a place without any password.
func shown(place string) string {
	if link, err := url.Parse(place); err == nil && isLink(place) {
		return link.Redacted()
	}
	return place
}

// indexFile takes the place of an index's file, of its folder, or of its page.
func indexFile(place string) (string, error) {
	if !isLink(place) {
		return localIndexFile(place)
	}
	link, err := url.Parse(place)
	if err != nil {
		return "", err
	}
	link.Fragment = ""
	if !strings.HasSuffix(link.Path, ".json") {
		link.Path = strings.TrimSuffix(strings.TrimSuffix(link.Path, pageName), "/") + "/" + IndexName
	}
	return link.String(), nil
}

func localIndexFile(path string) (string, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("there is no index at %q: give its folder, or a link with https:// or http://", path)
	case err == nil && info.IsDir():
		path = filepath.Join(path, IndexName)
	case filepath.Base(path) == pageName:
		path = filepath.Join(filepath.Dir(path), IndexName)
	}
	return filepath.Abs(path)
}

// follow returns the place that a link in an index leads to. An index on the web never leads to this computer's
// files, nor one on this computer out of its folder.
func follow(index, reference string) (string, error) {
	link, err := url.Parse(reference)
	switch {
	case err != nil:
		return "", err
	case isLink(reference):
		return reference, nil
	case link.Scheme != "":
		return "", fmt.Errorf("%.100q is no http:// or https:// link", reference)
	case isLink(index):
		base, _ := url.Parse(index) // it has been fetched
		return base.ResolveReference(link).String(), nil
	case !filepath.IsLocal(link.Path):
		return "", fmt.Errorf("%.100q is outside the index's folder", reference)
	}
	return filepath.Join(filepath.Dir(index), link.Path), nil
}

var client = http.Client{CheckRedirect: func(next *http.Request, before []*http.Request) error {
	switch {
	case len(before) >= maxRedirects:
		return errors.New("it redirects too often")
	case before[0].URL.Scheme == "https" && next.URL.Scheme != "https":
		return errors.New("it redirects from https:// to plain http://")
	}
	return nil
}}

// download is one file on its way.
type download struct {
	place    string
	limit    int64
	progress func(have, total int64) // the total is -1 if it is not known
}

// to copies the file, and returns where it was found after any redirects.
func (d download) to(ctx context.Context, out io.Writer) (found string, err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stall := time.AfterFunc(stallAfter, func() { cancel(fmt.Errorf("nothing has come for %v", stallAfter)) })
	defer stall.Stop()
	body, total, found, err := open(ctx, d.place)
	if err == nil {
		defer body.Close()
		err = d.copy(out, body, total, stall)
	}
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if failure, is := errors.AsType[*url.Error](err); is {
		err = failure.Err // without the link again
	}
	if err != nil {
		return "", fmt.Errorf("cannot get %s: %w", shown(d.place), err)
	}
	return found, nil
}

func (d download) copy(out io.Writer, body io.Reader, total int64, stall *time.Timer) error {
	const step = 32 << 10
	for have := int64(0); max(have, total) <= d.limit; {
		copied, err := io.CopyN(out, body, step)
		have += copied
		if errors.Is(err, io.EOF) && have <= d.limit {
			return nil
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		stall.Reset(stallAfter)
		d.progress(have, total)
	}
	return fmt.Errorf("it has more than the %d bytes that it may have", d.limit)
}

func open(ctx context.Context, place string) (body io.ReadCloser, size int64, found string, _ error) {
	if !isLink(place) {
		file, err := os.Open(place)
		return file, -1, place, errors.Unwrap(err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, place, nil)
	if err != nil {
		return nil, 0, "", err
	}
	request.Header.Set("User-Agent", "Perilune/"+release.Version)
	response, err := client.Do(request)
	if err != nil {
		return nil, 0, "", err
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, 0, "", fmt.Errorf("the answer is %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	return response.Body, response.ContentLength, response.Request.URL.String(), nil
}
