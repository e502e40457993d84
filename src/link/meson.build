link_uses = [headers['link'], rules_dep]
link_lib = static_library(
  'link',
  'door.c',
  'frame-xml.c',
  'frame.c',
  'hello.c',
  'invitation.c',
  'line-patch.c',
  'link.c',
  'notice-xml.c',
  'notice.c',
  'wire.c',
  c_args: strict_args,
  dependencies: link_uses,
)
link_dep = declare_dependency(link_with: link_lib, dependencies: link_uses)
