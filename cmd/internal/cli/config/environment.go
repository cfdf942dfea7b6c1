// Package config turns settings files, the environment and flags into settings.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"syscall"

	"github.com/joho/godotenv"
)

// LoadFiles adds the variables of .env.local and .env, in the current folder,
// to the environment. One that is set already keeps its value.
func LoadFiles() error {
	for _, name := range []string{".env.local", ".env"} {
		content, err := os.ReadFile(name)
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.EISDIR) { // Python's environments are often called .env.
			continue
		} else if err != nil {
			return err
		}
		variables, err := parse(string(content))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for key, value := range variables {
			if _, isSet := os.LookupEnv(key); !isSet {
				if err := os.Setenv(key, value); err != nil {
					return fmt.Errorf("%s: %s: %w", name, key, err)
				}
			}
		}
	}
	return nil
}

// parse gives a line number in place of the library's error, which quotes the
// rest of the file and so its secrets.
func parse(content string) (map[string]string, error) {
	content = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(content)
	if variables, ok := tryParse(content); ok {
		return variables, checkReferences(content, variables)
	}
	lines := strings.SplitAfter(content, "\n")
	good := len(lines) - 1
	for ; good > 0; good-- {
		if _, ok := tryParse(strings.Join(lines[:good], "")); ok {
			break
		}
	}
	return nil, fmt.Errorf("line %d is not NAME=value in UTF-8, or opens a quote that is never closed", good+1)
}

func tryParse(content string) (map[string]string, bool) {
	variables, err := godotenv.Unmarshal(content + "\n")
	for name := range variables {
		if name == "" || strings.Contains(name, " ") {
			return nil, false
		}
	}
	return variables, err == nil
}

var reference = regexp.MustCompile(`\$\{?([A-Z0-9_]+)`)

// checkReferences refuses a $NAME that the library would replace with nothing, as in the password pa$SWORD.
func checkReferences(content string, variables map[string]string) error {
	var definitions string
	for _, match := range reference.FindAllStringSubmatch(content, -1) {
		definitions += match[1] + "=defined\n"
	}
	defined, _ := tryParse(definitions + content)
	for name, value := range variables {
		if defined[name] != value {
			return fmt.Errorf("%s has a $ that names no variable above it: spell the value out, in single quotes", name)
		}
	}
	return nil
}
