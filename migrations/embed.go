// Package migrations holds the goose migrations: a folder for the engine and one for each shipped pipeline.
package migrations

import "embed"

// FS holds the folders.
//
//go:embed */*.sql
var FS embed.FS
