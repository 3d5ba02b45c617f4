# For the realm in ../countersign-realm.json. Every key is in docs/configuration.md.

identity:
  claims: { permissions: permissions }
  scope: openid profile

mcp:
  scopes: [profile]

approvals:
  clients: [countersign-approvals]

models:
  # Replace with MODEL, and add `baseUrl` unless it runs at OpenAI, Anthropic or Google.
  approved: [{ id: my-model }]
