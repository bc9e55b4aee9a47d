package tiled

// A map holds only the members of a class that were set. The rest, and in JSON their types, are in the project.

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/datafile"
)

var errNestedClasses = errors.New("a class of its project holds itself")

// class is one of a project's custom types.
type class struct {
	members  map[string]*element // as properties
	defaults Properties
}

// instance is the value of a property of a class, until complete has made it a record.
type instance struct {
	class string
	set   Properties
}

// readProjects takes the classes of some .tiled-project files. Of two with one name, the first stays.
func (r *reader) readProjects(files []string) error {
	for _, file := range files {
		if err := r.readProject(file); err != nil {
			return fmt.Errorf("the project %.200q: %w", file, err)
		}
	}
	return nil
}

func (r *reader) readProject(file string) error {
	data, err := r.readFile(file)
	if err != nil {
		return err
	}
	value, err := datafile.JSON(data, nil)
	top, _ := value.(datafile.Record)
	types, _ := top.Get("propertyTypes").([]any)
	var readDefaults []func() // once all are known, as one may hold another
	for _, item := range types {
		kind, _ := item.(datafile.Record)
		name, _ := kind.Get("name").(string)
		members, isClass := kind.Get("members").([]any)
		if !isClass || name == "" || r.classes[name] != nil {
			continue
		}
		c, properties := &class{members: map[string]*element{}}, &element{}
		properties.addList("properties", members)
		for _, member := range properties.child("properties").children {
			c.members[r.attributes(member).text("name")] = member
		}
		r.classes[name] = c
		readDefaults = append(readDefaults, func() { c.defaults = r.readProperties(properties, file) })
	}
	for _, read := range readDefaults {
		read()
	}
	return cmp.Or(err, r.err)
}

// readInstance takes a property of a class.
func (r *reader) readInstance(e *element, file string) instance {
	from := r.attributes(e)
	made := instance{class: cmp.Or(from.text("propertytype"), from.text("propertyType"))}
	if e.value == nil {
		made.set = r.readProperties(e, file)
	}
	inJSON, _ := e.value.(datafile.Record)
	for _, field := range inJSON {
		if c := r.classes[made.class]; c != nil && c.members[field.Name] != nil {
			field.Value = r.readValue(&element{attributes: c.members[field.Name].attributes, value: field.Value}, file)
		} else {
			field.Value = r.readMember(field.Value, file)
		}
		made.set = append(made.set, field)
	}
	return made
}

// complete returns the properties of something of a class, with the defaults of those that are not set.
func (r *reader) complete(class string, set Properties) Properties {
	return r.completeAt(0, instance{class, set})
}

func (r *reader) completeAt(depth int, of instance) (completed Properties) {
	if c := r.classes[of.class]; c != nil {
		of.set = r.merge(c.defaults, of.set)
	}
	for _, field := range of.set {
		field.Value = r.completeValue(depth+1, field.Value)
		completed = append(completed, field)
	}
	return completed
}

func (r *reader) completeValue(depth int, value any) any {
	if depth > 2*maxDepth {
		r.err = cmp.Or(r.err, errNestedClasses)
	}
	if r.err != nil {
		return nil
	}
	switch value := value.(type) {
	case instance:
		return append(datafile.Record{}, r.completeAt(depth, value)...)
	case datafile.Record:
		return append(datafile.Record{}, r.completeAt(depth, instance{set: Properties(value)})...)
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = r.completeValue(depth+1, item)
		}
		return items
	}
	return value
}
