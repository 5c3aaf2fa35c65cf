package play

import (
	"errors"
	"fmt"
	"hash/crc32"
	"net/url"
	"slices"
	"strings"
)

// Field is one part of a link. Its name is in lower case.
type Field struct{ Name, Value string }

// checkField holds a checksum of the fields after it. It comes first, where no cut can remove it and leave a position.
const checkField = "check"

var errCheck = errors.New("it has been cut short or changed, so ask for it again")

// WithCheck makes a fragment that SplitLink accepts only whole. The fields must be percent-encoded where they need it.
func WithCheck(fields string) string {
	decoded, _ := splitFields(fields) // A link with a bad % is refused whatever its check.
	var sum checksum
	for _, field := range decoded {
		sum = sum.add(field)
	}
	return checkField + "=" + sum.String() + "&" + fields
}

// SplitLink cuts a fragment, without its "#", into fields. If they begin with a check, it holds them to it.
func SplitLink(fragment string) ([]Field, error) {
	if !hasCheck(fragment) {
		return splitFields(fragment)
	}
	if fields, whole := checkedFields(fragment); whole {
		return fields, nil
	}
	// A chat app may have percent-encoded the whole link once more.
	decoded, _ := url.PathUnescape(fragment)
	if fields, whole := checkedFields(decoded); whole {
		return fields, nil
	}
	return nil, errCheck
}

// hasCheck is true even of a link that was cut in the name of its check.
func hasCheck(fragment string) bool {
	cut := fragment != "" && strings.HasPrefix(checkField, fragment)
	return cut || strings.HasPrefix(fragment, checkField+"=") || strings.HasPrefix(fragment, checkField+"%")
}

// checkedFields returns the fields after the check, if those that it was made for are all there. Chat apps add more
// at the end, some after a "?", which the app's own fields never hold.
func checkedFields(fragment string) (fields []Field, whole bool) {
	fields, err := splitFields(strings.ReplaceAll(fragment, "?", "&"))
	if err != nil {
		return nil, false
	}
	check, fields := fields[0].Value, fields[1:]
	var sum checksum
	return fields, slices.ContainsFunc(fields, func(field Field) bool {
		sum = sum.add(field)
		return sum.String() == check
	})
}

// splitFields stands in for url.ParseQuery, which would refuse a field that holds a semicolon.
func splitFields(fragment string) ([]Field, error) {
	var fields []Field
	for field := range strings.SplitSeq(fragment, "&") {
		field, err := url.QueryUnescape(field)
		if err != nil {
			return nil, errors.New("it has a % sign that is not followed by a character code, so it may have been cut short")
		}
		name, value, _ := strings.Cut(field, "=")
		fields = append(fields, Field{strings.ToLower(name), value})
	}
	return fields, nil
}

// FirstField is the field that names a link's screen, without anything that a chat app has joined to it. It is empty
// if the link cannot be read.
func FirstField(fragment string) Field {
	fields, err := SplitLink(fragment)
	if err != nil {
		return Field{}
	}
	first := fields[0].Name + "=" + fields[0].Value
	if end := strings.IndexAny(first, "&?"); end >= 0 {
		first = first[:end]
	}
	name, value, _ := strings.Cut(first, "=")
	return Field{name, value}
}

// checksum is a CRC of decoded fields, so that it is the same however they are percent-encoded.
type checksum uint32

func (c checksum) add(field Field) checksum {
	return checksum(crc32.Update(uint32(c), crc32.IEEETable, []byte(field.Name+"="+field.Value+"&")))
}

func (c checksum) String() string { return fmt.Sprintf("%08x", uint32(c)) }
