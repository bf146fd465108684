from tests.support import environment, running_server, wait_for


def test_a_running_server_learns_from_a_community_file_by_itself(home, add):
    add("android")
    table = "user,object,tag\n" + "".join(
        f",{n},software\n,{n},{'android' if n % 2 else 'linux'}\n" for n in range(8)
    )

    with running_server(home, environment(home, INKGROVE_OFFLINE="1")) as (_, api):

        def top():
            return [node["tag"] for node in api.get("/tags")["tags"]]

        assert top() == ["android"]
        source = api.post("/community?name=club.csv", table.encode())
        wait_for(lambda: top() == ["software"])
        assert api.get("/bookmarks?tag=software")["total"] == 1
        api.json("DELETE", f"/community/{source['id']}")
        wait_for(lambda: top() == ["android"])
