#include "demo_editor.h"
#include "furiko/commands/shape_commands.h"

TEST_CASE_METHOD(DemoEditor, "a deletion of vertices that waits behind a remesh does not hit the new mesh")
{
    const ObjectRef mesh = meshOf(document(), "Side hair L");
    const auto vertexCount = [&] { return pointsAt(document(), mesh).size(); };
    std::size_t remeshed = 0;
    std::string refusal;
    session().run(Remesh{{mesh}, 2}, [&] { remeshed = vertexCount(); });
    session().run(EditMesh{mesh, EditMesh::DeleteVertices, {3}}, {},
                  [&](const Diagnostic &why) { refusal = why.message.code; });
    settle();
    CHECK(refusal == "overtaken");
    CHECK(vertexCount() == remeshed);

    session().run(EditMesh{mesh, EditMesh::DeleteVertices, {3}});
    CHECK(vertexCount() == remeshed - 1);
}

TEST_CASE_METHOD(DemoEditor, "an edit that waits behind a slow one is made if it still means the same")
{
    const GroupKey key = document().groups[0]->key;
    session().run(Remesh{{meshOf(document(), "Side hair L")}, 2});
    session().run(SetSegment{{key}, 1, {&Segment::length, 7}});
    settle();
    CHECK(document().find(key)->group->segments[0].length == 7);
}

TEST_CASE_METHOD(DemoEditor, "a value from the window is held to the limits that a script's is")
{
    const Document before = document();
    for (const float length : {-1.0f, std::numeric_limits<float>::quiet_NaN()})
        session().editSelected(SetSegment{{}, 1, {&Segment::length, length}});
    session().run(DeleteObjects{{{ObjectRef::MeshKind, "Gone"}}});
    session().run(DeleteGroups{{document().nextKey()}});
    CHECK((document() == before));
}

TEST_CASE_METHOD(DemoEditor, "an edit by number is dropped if the edits before it have renumbered its rows")
{
    const GroupKey key = document().groups[3]->key;
    const Group before = *document().find(key)->group;
    REQUIRE(before.segments.size() == 2);
    std::string refusal;
    session().run(Remesh{{meshOf(document(), "Side hair L")}, 2});
    session().run(MoveSegment{.groups = {key}, .segment = 1, .by = Direction::Down});
    session().run(DeleteSegment{.groups = {key}, .segment = 2}, {},
                  [&](const Diagnostic &why) { refusal = why.message.code; });
    settle();
    CHECK(refusal == "overtaken");
    CHECK(document().find(key)->group->segments.size() == 2);
}

TEST_CASE_METHOD(DemoEditor, "an edit of a deleted group does not reach the new group that takes its key")
{
    session().run(AddGroup{"Old"});
    const GroupKey key = document().groups.back()->key;
    std::string refusal;
    session().run(Remesh{{meshOf(document(), "Side hair L")}, 2});
    session().run(DeleteGroups{{key}});
    session().run(AddGroup{"New"});
    session().run(AddOutput{key, "ParamCheek"}, {},
                  [&](const Diagnostic &why) { refusal = why.message.code; });
    settle();
    CHECK(refusal == "overtaken");
    CHECK(document().find(key)->group->outputs.empty());
}
