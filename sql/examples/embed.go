// Package examples holds SQL for people to copy, some of which the demo runs.
package examples

import _ "embed"

// PayRules gives made-up pay rules to every Feiqiu site that has none.
//
//go:embed pay_rules.sql
var PayRules string
