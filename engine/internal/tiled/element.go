package tiled

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/datafile"
)

// Limits on one file, which bound its time and memory.
const (
	maxTags       = 1 << 20
	maxAttributes = 4 << 20
	maxDepth      = 64
)

// element is one of a file in XML, or what stands for that in JSON.
type element struct {
	name       string
	attributes []attribute
	children   []*element
	text       []byte
	value      any // of a property in JSON
}

type attribute struct{ name, value string }

// child returns the first of a name, or an empty element.
func (e *element) child(name string) *element {
	for _, child := range e.children {
		if child.name == name {
			return child
		}
	}
	return &element{}
}

// all returns the children of a name.
func (e *element) all(name string) []*element {
	return slices.DeleteFunc(slices.Clone(e.children), func(child *element) bool { return child.name != name })
}

func (e *element) attribute(name string) (value string, isGiven bool) {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value, true
		}
	}
	return "", false
}

// parse reads a file in either format, and returns its top element.
func parse(data []byte) (*element, error) {
	text, err := datafile.Text(data)
	if err != nil {
		return nil, err
	}
	text = bytes.TrimLeft(text, " \t\n")
	switch {
	case bytes.HasPrefix(text, []byte("<")):
		return parseXML(text)
	case bytes.HasPrefix(text, []byte("{")):
		return parseJSON(text)
	}
	return nil, errors.New("it is not one of Tiled's files, which are XML or JSON")
}

// hasText is the elements whose text means anything.
var hasText = []string{"data", "chunk", "text", "property", "item"}

func parseXML(text []byte) (*element, error) {
	if bytes.Count(text, []byte("<")) > maxTags || bytes.Count(text, []byte("=")) > maxAttributes {
		return nil, fmt.Errorf("it has over %d tags, or too many attributes: if its Tile Layer Format is XML, "+
			"choose another under Map Properties", maxTags)
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	open := []*element{{}}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && len(open[0].children) > 0 {
			return open[0].children[0], nil
		}
		if err != nil {
			return nil, fmt.Errorf("it is damaged or cut short: %w", err)
		}
		innermost := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > maxDepth {
				return nil, fmt.Errorf("its elements lie over %d deep within one another", maxDepth)
			}
			open = append(open, innermost.start(token))
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if slices.Contains(hasText, innermost.name) {
				innermost.text = append(innermost.text, token...)
			}
		}
	}
}

// start adds a child, and returns it.
func (e *element) start(tag xml.StartElement) *element {
	child := &element{name: tag.Name.Local}
	// No element has so many that count, and each that is asked for is searched for.
	const mostAttributes = 32
	for _, a := range tag.Attr[:min(len(tag.Attr), mostAttributes)] {
		child.attributes = append(child.attributes, attribute{a.Name.Local, a.Value})
	}
	e.children = append(e.children, child)
	return child
}
