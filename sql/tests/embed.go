// Package tests holds the SQL tests of the engine and the shipped pipelines.
package tests

import "embed"

// FS holds a folder of tests for each.
//
//go:embed all:*/*
var FS embed.FS
