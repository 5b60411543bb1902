package desktop

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// classes is where HKEY_CURRENT_USER holds the user's types of link and file.
const classes = `Software\Classes\`

// The classes that are the game's own.
const (
	linkClass   = "minofall"
	replayClass = "Minofall.Replay"
	tetrioClass = "Minofall.TetrioReplay"
)

// programValue, in the link's class, holds the path of the copy that was registered.
const programValue = "Program"

// value is a string under classes. The empty name is a key's default value.
type value struct{ key, name, text string }

// openWith returns the values that offer the game for each extension, which take no other program's place.
func openWith() []value {
	return []value{
		{`.mfr\OpenWithProgids`, replayClass, ""},
		{`.ttr\OpenWithProgids`, tetrioClass, ""},
		{`.ttrm\OpenWithProgids`, tetrioClass, ""},
	}
}

// class returns the values of a class that shows the game's icon, and opens with the game.
func class(key, name, program, arguments string) []value {
	quoted := `"` + strings.ReplaceAll(program, "%", "%%") + `"` // In a command, % begins a placeholder.
	return []value{
		{key, "", name},
		{key + `\DefaultIcon`, "", `"` + program + `",0`},
		{key + `\shell\open\command`, "", quoted + " " + arguments},
	}
}

func state(program string) State {
	switch {
	case read(registry.CURRENT_USER, classes+linkClass, "") == "":
		return Absent
	case sameFile(read(registry.CURRENT_USER, classes+linkClass, programValue), program):
		return Registered
	default:
		return Moved
	}
}

func register(program string) error {
	values := slices.Concat(
		class(linkClass, "URL:Minofall invite", program, `--link "%1"`),
		class(replayClass, "Minofall replay", program, `"%1"`),
		class(tetrioClass, "TETR.IO replay", program, `"%1"`),
		openWith(),
		[]value{{linkClass, "URL Protocol", ""}},
	)
	if read(registry.CLASSES_ROOT, ".mfr", "") == "" {
		values = append(values, value{".mfr", "", replayClass})
	}
	defer announce()
	for _, v := range values {
		if err := v.write(); err != nil {
			return err
		}
	}
	if err := addShortcut(program); err != nil {
		return err
	}
	return value{linkClass, programValue, program}.write() // Last, so that a failure never looks like success.
}

func unregister() error {
	defer announce()
	values := openWith()
	if read(registry.CURRENT_USER, classes+".mfr", "") == replayClass {
		values = append(values, value{key: ".mfr"})
	}
	err := removeShortcut()
	for _, v := range values {
		err = errors.Join(err, v.remove())
	}
	return errors.Join(err, removeTree(tetrioClass), removeTree(replayClass), removeTree(linkClass))
}

// read returns a string from the registry, or "" if there is none.
func read(root registry.Key, path, name string) string {
	key, err := registry.OpenKey(root, path, registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	defer key.Close()
	text, _, _ := key.GetStringValue(name)
	return text
}

func (v value) write() error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, classes+v.key, registry.SET_VALUE)
	if err == nil {
		defer key.Close()
		err = key.SetStringValue(v.name, v.text)
	}
	if err != nil {
		return keyError(v.key, err)
	}
	return nil
}

// remove deletes a value from a key that other programs share, and then the keys that this leaves empty.
func (v value) remove() error {
	key, err := registry.OpenKey(registry.CURRENT_USER, classes+v.key, registry.SET_VALUE)
	if err == nil {
		err = key.DeleteValue(v.name)
		key.Close()
	}
	if err != nil && !errors.Is(err, registry.ErrNotExist) {
		return keyError(v.key, err)
	}
	extension, _, _ := strings.Cut(v.key, `\`)
	removeIfEmpty(v.key)
	removeIfEmpty(extension)
	return nil
}

func removeIfEmpty(name string) {
	key, err := registry.OpenKey(registry.CURRENT_USER, classes+name, registry.QUERY_VALUE)
	if err != nil {
		return
	}
	info, err := key.Stat()
	key.Close()
	if err == nil && info.SubKeyCount == 0 && info.ValueCount == 0 {
		_ = registry.DeleteKey(registry.CURRENT_USER, classes+name) // An empty key that stays does no harm.
	}
}

// removeTree deletes a key and all below it.
func removeTree(name string) error {
	key, err := registry.OpenKey(registry.CURRENT_USER, classes+name, registry.READ)
	if errors.Is(err, registry.ErrNotExist) {
		return nil
	}
	if err != nil {
		return keyError(name, err)
	}
	children, err := key.ReadSubKeyNames(0)
	key.Close()
	if err != nil {
		return keyError(name, err)
	}
	for _, child := range children {
		if err := removeTree(name + `\` + child); err != nil {
			return err
		}
	}
	if err := registry.DeleteKey(registry.CURRENT_USER, classes+name); err != nil {
		return keyError(name, err)
	}
	return nil
}

func keyError(name string, err error) error {
	return fmt.Errorf(`HKEY_CURRENT_USER\%s%s: %w`, classes, name, err)
}

// announce tells Explorer that the types have changed, so that their icons do at once.
func announce() {
	const associationsChanged = 0x08000000 // SHCNE_ASSOCCHANGED
	_, _, _ = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify").Call(associationsChanged, 0, 0, 0)
}
