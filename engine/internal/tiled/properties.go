package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/datafile"
)

var errOutdated = errors.New("it is in the JSON format from before Tiled 1.2: open it in Tiled, and save it again")

// readProperties takes the element that has them, and the file that holds that.
func (r *reader) readProperties(owner *element, file string) (properties Properties) {
	if _, isOutdated := owner.attribute(outdatedMark); isOutdated {
		r.err = cmp.Or(r.err, errOutdated)
	}
	for _, e := range owner.child("properties").all("property") {
		name := r.attributes(e).text("name")
		properties = append(properties, datafile.Field{Name: name, Value: r.readValue(e, file)})
	}
	return properties
}

// readValue takes a property, or an item of one that is a list.
func (r *reader) readValue(e *element, file string) any {
	kind := r.attributes(e).text("type")
	text, isGiven := e.attribute("value")
	switch {
	case kind == "class":
		return r.readInstance(e, file)
	case kind == "list":
		return r.readList(e, file)
	case e.value != nil:
		text = fmt.Sprint(e.value)
	case !isGiven:
		text = string(e.text)
	}
	value, isValid := typedValue(kind, text, file)
	if !isValid {
		err := fmt.Errorf("the property %.60q is %.40q, which is no %s", r.attributes(e).text("name"), text, kind)
		r.err = cmp.Or(r.err, err)
	}
	return value
}

// readMember takes one of a class that no project has, from JSON. Only the items of a list have their types there.
func (r *reader) readMember(value any, file string) any {
	switch value := value.(type) {
	case []any:
		return r.readList(&element{value: value}, file)
	case datafile.Record:
		members := datafile.Record{}
		for _, member := range value {
			members = append(members, datafile.Field{Name: member.Name, Value: r.readMember(member.Value, file)})
		}
		return members
	}
	return value
}

func (r *reader) readList(e *element, file string) []any {
	items := e.all("item")
	inJSON, _ := e.value.([]any)
	for _, item := range inJSON {
		items = append(items, fromJSON("item", item))
	}
	list := []any{}
	for _, item := range items {
		list = append(list, r.readValue(item, file))
	}
	return list
}

// typedValue returns nil for a colour, a file or an object that is not set.
func typedValue(kind, text, file string) (_ any, isValid bool) {
	switch {
	case kind == "int" || kind == "float":
		return parseNumber(cmp.Or(text, "0"))
	case kind == "bool":
		return text == "true" || text == "1", true
	case kind != "color" && kind != "file" && kind != "object":
		return text, true
	case text == "" || kind == "object" && text == "0":
		return nil, true
	case kind == "file":
		return path.Join(path.Dir(file), strings.ReplaceAll(text, `\`, "/")), true
	case kind == "object":
		id, isNumber := parseNumber(text)
		return ObjectID(max(0, min(id, maxNumber))), isNumber
	}
	color, isColor := parseColor(text)
	return strings.TrimSuffix(fmt.Sprintf("#%08x", uint32(color)), "ff"), isColor
}

// merge returns some properties, with others in place of those of the same names.
func (r *reader) merge(inherited, own Properties) Properties {
	if len(inherited) == 0 {
		return own
	}
	r.spend(sizeOf(datafile.Record(inherited)) + len(own))
	if r.err != nil {
		return own
	}
	places := map[string]int{}
	var merged Properties
	for _, from := range []Properties{inherited, own} {
		for _, field := range from {
			if at, isTaken := places[field.Name]; isTaken {
				merged[at].Value = r.override(merged[at].Value, field.Value)
			} else {
				places[field.Name] = len(merged)
				merged = append(merged, field)
			}
		}
	}
	return merged
}

// override keeps those members of an inherited instance that are not set again.
func (r *reader) override(inherited, own any) any {
	before, wasInstance := inherited.(instance)
	after, isInstance := own.(instance)
	if wasInstance && isInstance && before.class == after.class {
		return instance{after.class, r.merge(before.set, after.set)}
	}
	return own
}

// sizeOf returns the steps that it takes to copy or compare a value.
func sizeOf(value any) int {
	size := 1
	switch v := value.(type) {
	case string:
		size += len(v) / bytesPerStep
	case []any:
		for _, item := range v {
			size += sizeOf(item)
		}
	case instance:
		size += sizeOf(datafile.Record(v.set))
	case datafile.Record:
		for _, field := range v {
			size += len(field.Name)/bytesPerStep + sizeOf(field.Value)
		}
	}
	return size
}
