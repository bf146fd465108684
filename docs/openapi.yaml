openapi: 3.1.0
info: {title: Inkgrove, version: 0.2.0}
servers: [{url: 'http://127.0.0.1:47615'}]
security: [{token: []}]
paths:
  /api/hello:
    get:
      summary: Prove that the server knows the token
      security: []
      parameters:
      - {name: nonce, in: query, schema: {type: string}, required: true}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  library: {type: string}
                  demo: {type: boolean}
                  proof: {type: string}
        default: {$ref: '#/components/responses/Error'}
  /api/status:
    get:
      summary: Counts, the revision and the organizer's state
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  library: {type: string}
                  demo: {type: boolean}
                  version: {type: string}
                  revision: {type: integer}
                  bookmarks: {type: integer}
                  highlights: {type: integer}
                  unfiled: {type: integer}
                  trash: {type: integer}
                  organizer:
                    type: object
                    properties:
                      state: {enum: [idle, working, downloading, failed]}
                      step: {type: [string, 'null']}
                      progress: {type: [number, 'null']}
                      pending: {type: integer}
                      model: {type: [string, 'null']}
                      message: {type: [string, 'null']}
        default: {$ref: '#/components/responses/Error'}
  /api/wake:
    post:
      summary: Start the organizer ahead of a coming save
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {type: object, properties: {}}}}
        default: {$ref: '#/components/responses/Error'}
  /api/bookmarks:
    post:
      summary: Merge one record into its page's bookmark; safe to repeat
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Record'}}}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Bookmark'}}}
        default: {$ref: '#/components/responses/Error'}
    get:
      summary: List bookmarks, newest first
      parameters:
      - {name: folder, in: query, schema: {type: integer}}
      - name: imported
        in: query
        schema: {type: string}
        description: An imported folder's path, as a JSON list.
      - name: deep
        in: query
        schema: {enum: [0, 1]}
        description: Include subfolders.
      - {name: tag, in: query, schema: {type: string}}
      - {name: view, in: query, schema: {enum: [all, unfiled, trash]}}
      - {$ref: '#/components/parameters/offset'}
      - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/BookmarkList'}}}
        default: {$ref: '#/components/responses/Error'}
  /api/bookmarks/{id}:
    get:
      summary: One bookmark, with its kept text and why it is in its folder
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                allOf:
                - {$ref: '#/components/schemas/Bookmark'}
                - type: object
                  properties: {why: {type: array, items: {type: string}}}
        default: {$ref: '#/components/responses/Error'}
  /api/bookmarks/{id}/related:
    get:
      summary: Similar pages in the library
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer}}
      - name: limit
        in: query
        schema: {type: integer, maximum: 50, default: 5}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties: {bookmarks: {type: array, items: {$ref: '#/components/schemas/Bookmark'}}}
        default: {$ref: '#/components/responses/Error'}
  /api/page:
    get:
      summary: The bookmark of an address, if any
      parameters:
      - {name: url, in: query, schema: {type: string}, required: true}
      - name: alias
        in: query
        schema: {type: string}
        description: Another name of the page, such as a PDF's fingerprint.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  bookmark: {anyOf: [{$ref: '#/components/schemas/Bookmark'}, {type: 'null'}]}
        default: {$ref: '#/components/responses/Error'}
  /api/highlights:
    get:
      summary: All highlights, newest first
      parameters:
      - {$ref: '#/components/parameters/offset'}
      - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  total: {type: integer}
                  highlights:
                    type: array
                    items:
                      allOf:
                      - {$ref: '#/components/schemas/Highlight'}
                      - type: object
                        properties:
                          bookmark:
                            type: object
                            properties: {id: {type: integer}, url: {type: string}, title: {type: string}}
        default: {$ref: '#/components/responses/Error'}
  /api/changes:
    post:
      summary: Apply changes in order, each once
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                changes:
                  type: array
                  items: {$ref: '#/components/schemas/Change'}
                  maxItems: 1000
              required: [changes]
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  revision: {type: integer}
                  results:
                    type: array
                    items:
                      type: object
                      properties:
                        id: {}
                        ok: {type: boolean}
                        message: {type: string}
                        bookmark: {type: integer}
                        folder: {type: integer}
        default: {$ref: '#/components/responses/Error'}
  /api/tree:
    get:
      summary: The folder tree
      parameters:
      - {name: parent, in: query, schema: {type: integer}}
      - {name: depth, in: query, schema: {type: integer}}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  count: {type: integer}
                  unfiled: {type: integer}
                  revision: {type: integer}
                  folders: {type: array, items: {$ref: '#/components/schemas/Folder'}}
        default: {$ref: '#/components/responses/Error'}
  /api/folders:
    get:
      summary: Find folders by words of their path
      parameters:
      - {name: q, in: query, schema: {type: string}}
      - name: limit
        in: query
        schema: {type: integer, maximum: 1000, default: 200}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  folders:
                    type: array
                    items:
                      type: object
                      properties:
                        id: {type: integer}
                        path: {type: array, items: {type: string}}
                        count: {type: integer}
        default: {$ref: '#/components/responses/Error'}
  /api/imported:
    get:
      summary: The folders that imported files had
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  folders: {type: array, items: {$ref: '#/components/schemas/ImportedFolder'}}
        default: {$ref: '#/components/responses/Error'}
  /api/search:
    get:
      summary: Search
      parameters:
      - {name: q, in: query, schema: {type: string}}
      - {name: meaning, in: query, schema: {enum: [auto, 'on', 'off']}}
      - {$ref: '#/components/parameters/offset'}
      - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  total: {type: integer}
                  more: {type: boolean, description: There are more than `total`.}
                  bookmarks:
                    type: array
                    items:
                      allOf:
                      - {$ref: '#/components/schemas/Bookmark'}
                      - type: object
                        properties:
                          by: {enum: [words, meaning]}
                          matches: {type: array, items: {type: string}}
                          highlight: {type: [string, 'null']}
                          snippet: {type: string}
        default: {$ref: '#/components/responses/Error'}
  /api/reorganize:
    get:
      summary: The state of the reorganization, and its preview
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Preview'}}}
        default: {$ref: '#/components/responses/Error'}
    post:
      summary: Start a preview
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Preview'}}}
        default: {$ref: '#/components/responses/Error'}
    delete:
      summary: Discard the preview
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Preview'}}}
        default: {$ref: '#/components/responses/Error'}
  /api/reorganize/apply:
    post:
      summary: Apply the preview
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Preview'}}}
        default: {$ref: '#/components/responses/Error'}
  /api/tags:
    get:
      summary: The tag tree
      parameters:
      - {name: parent, in: query, schema: {type: string}}
      - {name: depth, in: query, schema: {type: integer}}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties: {tags: {type: array, items: {$ref: '#/components/schemas/Tag'}}}
        default: {$ref: '#/components/responses/Error'}
  /api/tag:
    get:
      summary: A tag's broader, narrower and related tags
      parameters:
      - {name: name, in: query, schema: {type: string}, required: true}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {type: object}}}
        default: {$ref: '#/components/responses/Error'}
  /api/tag/pages:
    get:
      summary: The pages of a tag, own or suggested, and of those under it
      parameters:
      - {name: name, in: query, schema: {type: string}, required: true}
      - {$ref: '#/components/parameters/offset'}
      - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/BookmarkList'}}}
        default: {$ref: '#/components/responses/Error'}
  /api/tag-suggestions:
    get:
      summary: Completions of a prefix, and suggestions for a page
      parameters:
      - {name: prefix, in: query, schema: {type: string}}
      - {name: url, in: query, schema: {type: string}}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  completions: {type: array, items: {type: string}}
                  suggestions: {type: array, items: {type: string}}
        default: {$ref: '#/components/responses/Error'}
  /api/taxonomy:
    get:
      summary: Download the tag tree
      parameters:
      - name: format
        in: query
        schema: {enum: [text, jsonl, skos, dot]}
      responses:
        '200': {description: A file., content: {'*/*': {}}}
        default: {$ref: '#/components/responses/Error'}
  /api/community:
    get:
      summary: The community's sources
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties: {sources: {type: array, items: {$ref: '#/components/schemas/Source'}}}
        default: {$ref: '#/components/responses/Error'}
    post:
      summary: Add a person's export or a tagging table
      parameters: [{name: name, in: query, schema: {type: string}}]
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Source'}}}
        default: {$ref: '#/components/responses/Error'}
  /api/community/{id}:
    delete:
      summary: Remove a source
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties: {sources: {type: array, items: {$ref: '#/components/schemas/Source'}}}
        default: {$ref: '#/components/responses/Error'}
  /api/community/contribution:
    get:
      summary: Download addresses and tags alone
      responses:
        '200': {description: A file., content: {'*/*': {}}}
        default: {$ref: '#/components/responses/Error'}
  /api/import:
    post:
      summary: Import a file; filing goes on in the background
      parameters:
      - {name: name, in: query, schema: {type: string}}
      - {name: keep_folders, in: query, schema: {enum: [0, 1]}}
      - {name: date_order, in: query, schema: {enum: [dmy, mdy, ymd]}}
      - {name: encoding, in: query, schema: {type: string}}
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  format: {type: string}
                  added: {type: integer}
                  merged: {type: integer}
                  unchanged: {type: integer}
                  deleted: {type: integer}
                  highlights: {type: integer}
                  skipped: {type: array, items: {$ref: '#/components/schemas/RowProblem'}}
                  warnings: {type: array, items: {$ref: '#/components/schemas/RowProblem'}}
        default: {$ref: '#/components/responses/Error'}
  /api/export:
    get:
      summary: Download the library, or one folder, tag or search
      parameters:
      - name: format
        in: query
        schema: {enum: [html, jsonl, markdown, obsidian, csv, annotations]}
      - {name: folder, in: query, schema: {type: integer}}
      - {name: tag, in: query, schema: {type: string}}
      - {name: q, in: query, schema: {type: string}}
      - {name: folders, in: query, schema: {enum: [automatic, imported]}}
      - name: text
        in: query
        schema: {enum: [0, 1]}
        description: Add kept page text.
      responses:
        '200': {description: A file., content: {'*/*': {}}}
        default: {$ref: '#/components/responses/Error'}
  /api/backup:
    get:
      summary: Download a backup
      responses:
        '200': {description: A file., content: {'*/*': {}}}
        default: {$ref: '#/components/responses/Error'}
  /api/mirror:
    get:
      summary: What the mirror in the browser's bookmarks should hold
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  revision: {type: integer}
                  pages:
                    type: array
                    items:
                      type: object
                      properties:
                        url: {type: string}
                        title: {type: string}
                        folder: {type: array, items: {type: string}}
        default: {$ref: '#/components/responses/Error'}
  /api/mirror/created:
    get:
      summary: Which browser bookmarks the mirror made
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties: {stamps: {type: array, items: {type: string}}}
        default: {$ref: '#/components/responses/Error'}
    post:
      summary: Note browser bookmarks that the mirror made or removed
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                add: {type: array, items: {type: string}}
                remove: {type: array, items: {type: string}}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {type: object, properties: {}}}}
        default: {$ref: '#/components/responses/Error'}
  /extension/{folder}/{name}:
    get:
      summary: A static file of the interface, for the desktop window
      security: []
      parameters:
      - {name: folder, in: path, required: true, schema: {type: string}}
      - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        '200': {description: A file., content: {'*/*': {}}}
        default: {$ref: '#/components/responses/Error'}
components:
  securitySchemes: {token: {type: http, scheme: bearer}}
  parameters:
    offset: {name: offset, in: query, schema: {type: integer, default: 0}}
    limit:
      name: limit
      in: query
      schema: {type: integer, default: 50, maximum: 1000}
  responses:
    Error:
      description: A failure, with its cause.
      content:
        application/json: {schema: {type: object, properties: {message: {type: string}}}}
  schemas:
    Record:
      type: object
      properties:
        url: {type: string}
        title: {type: string}
        note: {type: string}
        tags: {type: array, items: {type: string}}
        created: {type: [string, 'null'], format: date-time}
        folder: {type: array, items: {type: string}}
        imported_folder: {type: array, items: {type: string}}
        also_imported_in: {type: array, items: {type: array, items: {type: string}}}
        highlights:
          type: array
          items: {anyOf: [{$ref: '#/components/schemas/Highlight'}, {type: string}]}
        description: {type: string}
        aliases: {type: array, items: {type: string}}
        text: {type: string}
      required: [url]
    Highlight:
      type: object
      properties:
        id: {type: string}
        exact: {type: string}
        note: {type: string}
        color: {type: string}
        tags: {type: array, items: {type: string}}
        created: {type: [string, 'null'], format: date-time}
        anchor: {type: object}
        context: {type: string}
      required: [exact]
    Bookmark:
      allOf:
      - {$ref: '#/components/schemas/Record'}
      - type: object
        properties:
          id: {type: integer}
          folder_id: {type: [integer, 'null']}
          pinned: {type: boolean}
          deleted: {type: [string, 'null'], format: date-time}
          has_text: {type: boolean}
    BookmarkList:
      type: object
      properties:
        total: {type: integer}
        bookmarks: {type: array, items: {$ref: '#/components/schemas/Bookmark'}}
        deleted_highlights: {type: integer, description: Only for the trash.}
    Folder:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        count: {type: integer}
        own: {type: integer}
        pinned: {type: boolean}
        subfolders: {type: integer}
        folders: {type: array, items: {$ref: '#/components/schemas/Folder'}}
    ImportedFolder:
      type: object
      properties:
        name: {type: string}
        path: {type: array, items: {type: string}}
        count: {type: integer}
        own: {type: integer}
        folders: {type: array, items: {$ref: '#/components/schemas/ImportedFolder'}}
    Tag:
      type: object
      properties:
        tag: {type: string}
        aliases: {type: array, items: {type: string}}
        count: {type: integer}
        own: {type: integer}
        suggested: {type: boolean}
        subtags: {type: integer}
        tags: {type: array, items: {$ref: '#/components/schemas/Tag'}}
    Source:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        people: {type: integer}
        objects: {type: integer}
        tags: {type: integer}
    Preview:
      type: object
      properties:
        state: {enum: [none, working, ready, applying, applied]}
        moved: {type: integer}
        total: {type: integer}
        added: {type: array, items: {type: array, items: {type: string}}}
        removed: {type: array, items: {type: array, items: {type: string}}}
        examples: {type: array, items: {type: object}}
        folders: {type: array, items: {type: object}}
        change: {type: [string, 'null'], description: 'Once applied: the id to undo.'}
    RowProblem:
      type: object
      properties: {place: {type: string}, reason: {type: string}}
    Page: {description: A bookmark's id or address., type: [integer, string]}
    Change:
      type: object
      properties: {id: {type: string, maxLength: 200}}
      required: [op]
      oneOf:
      - properties: {op: {const: save}, bookmark: {$ref: '#/components/schemas/Record'}}
        required: [bookmark]
      - properties:
          op: {const: edit_bookmark}
          page: {$ref: '#/components/schemas/Page'}
          title: {type: [string, 'null']}
          note: {type: [string, 'null']}
          tags: {type: [array, 'null'], items: {type: string}}
          url: {type: [string, 'null']}
          text: {type: [string, 'null']}
        required: [page]
      - properties:
          op: {const: edit_highlight}
          page: {$ref: '#/components/schemas/Page'}
          highlight: {type: string}
          exact: {type: [string, 'null']}
          note: {type: [string, 'null']}
          color: {type: [string, 'null']}
          tags: {type: [array, 'null'], items: {type: string}}
          anchor: {type: [object, 'null']}
          context: {type: [string, 'null']}
        required: [page, highlight]
      - properties:
          op: {const: delete_highlight}
          page: {$ref: '#/components/schemas/Page'}
          highlight: {type: string}
        required: [page, highlight]
      - properties:
          op: {const: restore_highlight}
          page: {$ref: '#/components/schemas/Page'}
          highlight: {type: string}
        required: [page, highlight]
      - properties:
          op: {const: tag_bookmarks}
          pages: {type: array, items: {$ref: '#/components/schemas/Page'}}
          add: {type: array, items: {type: string}}
          remove: {type: array, items: {type: string}}
        required: [pages]
      - properties:
          op: {const: merge_bookmarks}
          into: {$ref: '#/components/schemas/Page'}
          pages: {type: array, items: {$ref: '#/components/schemas/Page'}}
        required: [into, pages]
      - properties:
          op: {const: create_folder}
          name: {type: string}
          parent: {type: [integer, 'null']}
        required: [name]
      - properties:
          op: {const: rename_folder}
          folder: {type: integer}
          name: {type: string}
        required: [folder, name]
      - properties:
          op: {const: move_folder}
          folder: {type: integer}
          parent: {type: [integer, 'null']}
        required: [folder, parent]
      - properties:
          op: {const: merge_folders}
          folder: {type: integer}
          into: {type: integer}
        required: [folder, into]
      - properties: {op: {const: delete_folder}, folder: {type: integer}}
        required: [folder]
      - properties:
          op: {const: move_bookmarks}
          pages: {type: array, items: {$ref: '#/components/schemas/Page'}}
          folder: {type: [integer, 'null']}
        required: [pages, folder]
      - properties:
          op: {const: unpin_bookmarks}
          pages: {type: array, items: {$ref: '#/components/schemas/Page'}}
        required: [pages]
      - properties:
          op: {const: trash_bookmarks}
          pages: {type: array, items: {$ref: '#/components/schemas/Page'}}
        required: [pages]
      - properties:
          op: {const: restore_bookmarks}
          pages: {type: array, items: {$ref: '#/components/schemas/Page'}}
        required: [pages]
      - properties:
          op: {const: purge_bookmarks}
          pages: {type: array, items: {$ref: '#/components/schemas/Page'}}
        required: [pages]
      - {properties: {op: {const: empty_trash}}}
      - properties:
          op: {const: rename_tag}
          tag: {type: string}
          name: {type: string}
        required: [tag, name]
      - properties:
          op: {const: merge_tags}
          tags: {type: array, items: {type: string}, maxItems: 1000, minItems: 1}
          into: {type: string}
        required: [tags, into]
      - properties:
          op: {const: move_tag}
          tag: {type: string}
          parent: {type: [string, 'null']}
        required: [tag, parent]
      - properties: {op: {const: undo}, change: {type: string}}
        required: [change]
